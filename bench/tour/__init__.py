"""A scripted play that times every command, press, form and autocomplete: `python -m bench.tour`."""
