"""Installs the PostgreSQL and S3 server binaries from conda-forge."""

import asyncio
import os
from pathlib import Path

from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.workspace import home, locked

# Without the sqlite pin, postgis_raster can fail to load.
PACKAGES = ["postgresql 18.*", "postgis 3.6.*", "sqlite >=3.50", "minio-server"]


def binary(name: str) -> Path:
    # A data folder opens only under the PostgreSQL major version that made it.
    prefix = home() / "tools" / "pg18"
    if not (prefix / "installed").exists():
        with locked(home() / "tools.lock"):
            if not (prefix / "installed").exists():
                _install(prefix)
    return prefix / "bin" / name


def _install(prefix: Path) -> None:
    import rattler

    async def install() -> None:
        gateway = rattler.Gateway(cache_dir=cache / "repodata")
        packages = await rattler.solve(
            ["conda-forge"], PACKAGES, gateway=gateway, virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(packages, prefix, cache_dir=cache / "packages", show_progress=False)

    say(f"Installing PostgreSQL, PostGIS and MinIO from conda-forge into {prefix} (once)")
    cache = prefix.parent / "cache"
    mask = os.umask(0o022)
    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no base class
        raise ShipwayError(
            f"Could not install the local services from conda-forge: {error}\n"
            "Check the network, or set SHIPWAY_DATABASE_URL and SHIPWAY_BUCKET to use your own."
        ) from None
    finally:
        os.umask(mask)
    (prefix / "installed").touch()
