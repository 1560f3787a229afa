"""Search by values: what each expression holds on the inputs, and what else holds the same."""
