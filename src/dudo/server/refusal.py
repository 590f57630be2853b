"""A request that the server turns down."""

LONGEST_DETAIL = 300


class Refusal(Exception):
    """Nothing has changed. The catalogs word each code as `refusal-CODE`, from its details."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code)
        self.code = code
        # A reason may quote a whole request, and Fluent refuses to word so long a value.
        self.details = {
            name: value[:LONGEST_DETAIL] if isinstance(value, str) else value
            for name, value in details.items()
        }
