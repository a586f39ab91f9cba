import shutil

import pytest

from harness import Space, clean_environment, empty_workspace

TOWNS = "code,name,population\n001272,Torino,848748\n058091,Roma,2749031\n"


@pytest.fixture(scope="session")
def shipped_files(make_space):
    """A workspace whose one release has been shipped, and so has its evidence."""
    space = make_space(empty_workspace)
    space.ship("towns", "2024", TOWNS, "--key", "code")
    return space.root


@pytest.fixture(scope="session")
def copy_offline(tmp_path_factory):
    """Copies a workspace to where it has no database, bucket or local state."""

    def copy(root):
        folder = tmp_path_factory.mktemp("offline")
        shutil.copytree(root, folder / "copy", symlinks=True, ignore=shutil.ignore_patterns(".shipway"))
        return Space(folder / "copy", clean_environment() | {"SHIPWAY_HOME": str(folder / "home")})

    return copy


@pytest.fixture
def offline(shipped_files, copy_offline):
    return copy_offline(shipped_files)
