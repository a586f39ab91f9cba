INSERT INTO bronze.retrieval (dataset, version, outcome, file, receipts, message)
VALUES ({dataset}, {version}, {outcome}, {file}, {receipts}, {message})
