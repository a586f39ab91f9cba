"""Where rows came from and what is built on them, as the ledger records it."""
