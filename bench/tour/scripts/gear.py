"""Things, money and vehicles."""


async def belongings(tour):
    gm, ana, ben = tour.gm, tour.ana, tour.ben
    await ana.types("gear add", item="Cleaver", stats="Melee, damage 6+F/2, handling -2, load 3, Sensitive")
    await ana.types("gear edit", item="Cleaver", stats="damage 7")
    await ana.types("gear modify", item="Cleaver", name="Grip")
    await ana.turns_the_page(await ana.reads("gear list"))
    await ana.turns_the_page(await ana.reads("gear armoury"))
    await ana.types("gear give", item="Cleaver", to="Fendi")
    # A blow with a trigger wears a Sensitive weapon.
    blow = await ana.types("attack", target="Fendi", weapon="Foil", effects="Flourish", case="outside a fight")
    await ben.presses(blow, "Passive", case="outside a fight")
    await ben.types("gear repair", item="Cleaver")
    await ben.types("gear drop", item="Cleaver")
    await ben.types("condition", flesh="0", trauma="0")
    await gm.types("gear armoury", remove="Cleaver")

    await ana.types("gear add", item="Knife")
    await ana.types("gear drop", item="Knife")
    await ana.types("gear money", amount="+20")
    await ana.types("gear money", amount="20", to="Fendi")
    card = await gm.types("gear scavenge", finds="40 money", difficulty="1")
    await ana.presses(card, "Roll", case="scavenging")
    await gm.presses(card, "Close")


async def vehicles(tour):
    ben, cleo = tour.ben, tour.cleo
    await ben.types("vehicle add", name="Mule", handling=2)
    await ben.types("vehicle set", speed=1)
    card = await ben.types("vehicle chase", opponent="Zia")
    await tour.ana.presses(card, "Roll", case="chase")
    await cleo.types("condition", ego="-1")
    await ben.types("vehicle ram", target="Colton")
    await tour.gm.types("heal", patient="Colton", flesh=20, trauma=20, ego=20)
    await ben.types("gear drop", item="Mule")
