project_type: standalone
project_uuid: stock
help_improve_mage: false
