"""Replace python-dotenv if it is not installed. Scripts use it only to load their token."""


def load_dotenv(*args: object, **options: object) -> bool:
    return False


def find_dotenv(*args: object, **options: object) -> str:
    return ""
