"""Names as they appear inside Home Assistant's ids."""

import re
import unicodedata


def slug(name: str) -> str:
    """Turn "Zoë's iPhone" into `zoe_s_iphone`."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "_".join(re.findall(r"[^\W_]+", unaccented))
