project_type: standalone
project_uuid: shipway
help_improve_mage: false
variables_retention_period: 2d
