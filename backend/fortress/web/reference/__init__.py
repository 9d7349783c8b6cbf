"""The API's reference, drawn from its OpenAPI description."""
