# yaml-language-server: $schema=../schemas/index.json
datasets: []
