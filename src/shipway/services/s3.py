"""The local S3 server (MinIO)."""

import os

from shipway.services.daemon import HOST, Daemon, answers, free_port
from shipway.services.passwords import password
from shipway.services.tools import binary
from shipway.workspace import Workspace

BUCKET = "shipway"
ACCESS_KEY = "shipway"


def daemon(workspace: Workspace) -> Daemon:
    return Daemon(workspace, "s3")


def variables(workspace: Workspace) -> dict[str, str]:
    endpoint = f"http://{HOST}:{daemon(workspace).port}"
    return {
        "SHIPWAY_BUCKET": BUCKET,
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ENDPOINT_URL_S3": endpoint,
        "AWS_ACCESS_KEY_ID": ACCESS_KEY,
        "AWS_SECRET_ACCESS_KEY": password(workspace, "s3"),
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }


def start(workspace: Workspace) -> None:
    server = daemon(workspace)
    folder, port = workspace.private("s3"), free_port(server.port)
    # MinIO serves each top-level folder of its data as a bucket.
    (folder / "data" / BUCKET).mkdir(parents=True, exist_ok=True)
    environment = {
        "HOME": str(folder),
        "PATH": os.defpath,
        "MINIO_ROOT_USER": ACCESS_KEY,
        "MINIO_ROOT_PASSWORD": password(workspace, "s3"),
        "MINIO_UPDATE": "off",
        "MINIO_BROWSER": "off",
    }
    command = [str(binary("minio")), "server", "--quiet", "--address", f"{HOST}:{port}", str(folder / "data")]
    server.start(command, port, lambda: answers(f"http://{HOST}:{port}/minio/health/cluster"), folder, env=environment)
