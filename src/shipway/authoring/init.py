"""Makes an empty workspace."""

from pathlib import Path

from shipway.authoring.schemas import schema_line, write_schemas
from shipway.authoring.templates import REFERENCES, SKELETON, write_new
from shipway.catalog.catalog import INDEX
from shipway.workspace import MARKER, write_atomically

IGNORED = (".env", MARKER, "__pycache__/", ".file_versions/", ".ssh_tunnel/", ".preferences.yaml")
"""Secrets, and Mage's working files."""
SKILL = "dataset-pipeline"
SKILL_FOLDERS = (".claude/skills", ".agents/skills")
"""Where coding agents look for a project's skills."""


def init(root: Path) -> None:
    """Adds what is missing and overwrites nothing but the schemas, so it is safe to run again."""
    copies = {file: file.relative_to(SKELETON / "workspace") for file in (SKELETON / "workspace").rglob("*")}
    guides = [*REFERENCES.glob("*.md"), *(REFERENCES / SKILL).glob("*.md")]
    copies |= {file: "references" / file.relative_to(REFERENCES) for file in guides}
    for file, place in copies.items():
        if file.is_file() and "__pycache__" not in place.parts:
            write_new(root / place, file.read_text())
    (root / "cc-mage" / "pipelines").mkdir(exist_ok=True)

    catalog = root / "dataset-review"
    write_new(catalog / INDEX, schema_line(catalog, catalog / INDEX, "index") + "datasets: []\n")
    write_schemas(catalog)
    for folder in SKILL_FOLDERS:
        link = root / folder / SKILL
        if not (link.is_symlink() or link.exists()):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(Path("../../references") / SKILL)

    ignore = root / ".gitignore"
    lines = ignore.read_text().splitlines() if ignore.exists() else []
    if missing := [name for name in IGNORED if name not in lines]:
        write_atomically(ignore, "\n".join([*lines, *missing, ""]))
