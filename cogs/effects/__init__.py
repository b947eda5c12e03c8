"""`/effect` and `/saved`: what a sheet adds to its rolls."""
