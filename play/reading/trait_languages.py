"""What the traits are called in German, French, Spanish and Italian. Users may type any of them."""

from play import words
from rules.traits import Attribute, Background, Skill, Track

OTHER_LANGUAGES: dict[Attribute | Skill | Track | Background, tuple[str, ...]] = {
    Attribute.BODY: ("Körper", "KÖR", "Physique", "PHY", "Cuerpo", "CUE", "Corpo", "COR"),
    Skill.ATHLETICS: ("Athletik", "Athlétisme", "Atletismo", "Atletica"),
    Skill.BRAWL: ("Faustkampf", "Lutte", "Pelea", "Lotta"),
    Skill.FORCE: ("Kraft", "Force", "Fuerza", "Forza"),
    Skill.MELEE: ("Nahkampf", "Corps à Corps", "Cuerpo a cuerpo", "Mischia"),
    Skill.STAMINA: ("Ausdauer", "Vigueur", "Vigor", "Resistenza"),
    Skill.TOUGHNESS: ("Härte", "Résistance", "Resistencia", "Tenacia"),
    Attribute.AGILITY: ("Geschicklichkeit", "GES", "Agilité", "AGI", "Agilidad", "Agilità"),
    Skill.CRAFTING: ("Handwerk", "Artisanat", "Fabricar", "Artigianato"),
    Skill.DEXTERITY: ("Fingerfertigkeit", "Dextérité", "Destreza", "Destrezza"),
    Skill.NAVIGATION: ("Steuern", "Navigation", "Conducir", "Conduzione"),
    Skill.MOBILITY: ("Beweglichkeit", "Mobilité", "Movilidad", "Mobilità"),
    Skill.PROJECTILES: ("Schusswaffen", "Armes à projectiles", "Proyectiles", "Balistica"),
    Skill.STEALTH: ("Heimlichkeit", "Furtivité", "Sigilo", "Furtività"),
    Attribute.CHARISMA: ("Charisma", "CHA", "Charisme", "Carisma", "CAR"),
    Skill.ARTS: ("Künste", "Art", "Arte", "Arti"),
    Skill.CONDUCT: ("Verhalten", "Considération", "Conducta", "Condotta"),
    Skill.EXPRESSION: ("Ausdruck", "Expression", "Expresión", "Espressione"),
    Skill.LEADERSHIP: ("Führung", "Commandement", "Liderazgo", "Comando"),
    Skill.NEGOTIATION: ("Verhandlung", "Négociation", "Negociación", "Negoziazione"),
    Skill.SEDUCTION: ("Verführung", "Séduction", "Seducción", "Seduzione"),
    Attribute.INTELLECT: ("Verstand", "VER", "Intellect", "INT", "Intelecto", "Intelletto", "Intellekt"),
    Skill.ARTIFACT_LORE: ("Artefaktkunde", "Connaissance des artefacts", "Artefactos", "Erudizione"),
    Skill.ENGINEERING: ("Technik", "Technologie", "Ingeniería", "Ingegneria"),
    Skill.FOCUS: ("Fokus", "Concentration", "Concentración", "Concentrazione"),
    Skill.LEGENDS: ("Legenden", "Légendes", "Leyendas", "Leggende"),
    Skill.MEDICINE: ("Medizin", "Médecine", "Medicina"),
    Skill.SCIENCE: ("Wissenschaft", "Science", "Ciencia", "Scienza"),
    Attribute.PSYCHE: ("Psyche", "PSY", "Psyché", "Psique", "PSI", "Psiche"),
    Skill.CUNNING: ("Gerissenheit", "Ruse", "Astucia", "Astuzia"),
    Skill.DECEPTION: ("Täuschung", "Tromperie", "Engaño", "Inganno"),
    Skill.DOMINATION: ("Dominieren", "Domination", "Dominación", "Dominazione"),
    Skill.FAITH: ("Glaube", "Foi", "Fe", "Fede"),
    Skill.REACTION: ("Reaktion", "Réactivité", "Reacción", "Reattività"),
    Skill.WILLPOWER: ("Willenskraft", "Volonté", "Voluntad", "Volontà", "Wille"),
    Attribute.INSTINCT: ("Instinkt", "INS", "Instinct", "Instinto", "Istinto", "IST"),
    Skill.EMPATHY: ("Empathie", "Empatía", "Empatia"),
    Skill.ORIENTEERING: ("Orientierung", "Orientation", "Orientación", "Orientamento"),
    Skill.PERCEPTION: ("Wahrnehmung", "Perception", "Percepción", "Percezione"),
    Skill.PRIMAL: ("Primal", "Pulsions", "Primordial", "Impulsività"),
    Skill.SURVIVAL: ("Überleben", "Survie", "Supervivencia", "Sopravvivenza"),
    Skill.TAMING: ("Zähmen", "Dressage", "Doma"),
    Track.FLESH_WOUNDS: ("Fleischwunden", "Blessures Superficielles", "Heridas superficiales", "Ferite Superficiali"),
    Track.TRAUMA: ("Trauma", "Traumatismes"),
    Track.SPORES: ("Versporung", "Sporulation", "Infestación de esporas", "Contaminazione della Spora"),
    Background.ALLIES: ("Verbündete", "Alliés", "Aliados", "Alleati"),
    Background.AUTHORITY: ("Autorität", "Autorité", "Autoridad", "Autorità"),
    Background.NETWORK: ("Netzwerk", "Réseau", "Red", "Connessioni"),
    Background.RENOWN: ("Ruf", "Renommée", "Renombre", "Fama"),
    Background.RESOURCES: ("Ressourcen", "Ressources", "Recursos", "Risorse"),
    Background.SECRETS: ("Geheimnisse", "Secrets", "Secretos", "Segreti"),
}


def in_every_language(english: str) -> list[str]:
    """A term of the catalogues in each language that the bot speaks, English first."""
    return [english, *(words.catalogue(language).gettext(english) for language in words.TRANSLATED)]
