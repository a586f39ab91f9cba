"""Validates requests on stdin against the models that OpenMetadata generates from its schemas."""

import json
import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec

# The package's __init__ imports all its connectors' dependencies, which the models do not need.
sys.modules["metadata"] = module_from_spec(find_spec("metadata"))

MODELS = {
    "services/storageServices": "api.services.createStorageService:CreateStorageServiceRequest",
    "services/databaseServices": "api.services.createDatabaseService:CreateDatabaseServiceRequest",
    "services/pipelineServices": "api.services.createPipelineService:CreatePipelineServiceRequest",
    "containers": "api.data.createContainer:CreateContainerRequest",
    "pipelines": "api.data.createPipeline:CreatePipelineRequest",
    "databases": "api.data.createDatabase:CreateDatabaseRequest",
    "databaseSchemas": "api.data.createDatabaseSchema:CreateDatabaseSchemaRequest",
    "tables": "api.data.createTable:CreateTableRequest",
    "classifications": "api.classification.createClassification:CreateClassificationRequest",
    "tags": "api.classification.createTag:CreateTagRequest",
    "lineage": "api.lineage.addLineage:AddLineageRequest",
}


def validate(model, value):
    module, name = model.split(":")
    getattr(import_module(f"metadata.generated.schema.{module}"), name).model_validate(value)


requests = json.load(sys.stdin)
for method, collection, body in requests:
    if method == "PATCH":
        for label in body[0]["value"]:
            validate("type.tagLabel:TagLabel", label)
    else:
        validate(MODELS[collection], body)
print(len(requests))
