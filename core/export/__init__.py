"""Reports and files for other tools. `plan.export` writes them; docs/exports.md describes them."""
