"""The lines between two rows of a diagram, as an image that stretches with the page."""

from collections.abc import Sequence
from urllib.parse import quote

import numpy as np

_THICKEST = 9  # pixels
_TOO_THIN = 0.04  # of the thickest


def middles(nodes: int, width: float = 100) -> np.ndarray:
    """In percent of the page, for equally wide nodes in a centred row of this width."""
    return 50 + width * ((np.arange(nodes) + 0.5) / nodes - 0.5)


def between(
    above: np.ndarray,
    below: np.ndarray,
    amounts: np.ndarray,
    colours: Sequence[str],
    height: int,
    thickest: float = _THICKEST,
) -> str:
    """`amounts` is (above, below). A wire is as thick as its amount, and dashed if that is
    negative. It has the colour of the node that it leads to."""
    shares = amounts / max(np.abs(amounts).max(initial=0), 1e-9)
    paths = []
    for start, end in sorted(np.argwhere(np.abs(shares) > _TOO_THIN), key=lambda at: shares[*at]):
        x1, x2, share = above[start], below[end], shares[start, end]
        look = "opacity='.85'" if share > 0 else "opacity='.3' stroke-dasharray='5 4'"
        paths.append(
            f"<path d='M{x1:.1f} 0C{x1:.1f} 45 {x2:.1f} 55 {x2:.1f} 100' stroke='{colours[end]}' "
            f"stroke-width='{thickest * abs(share):.1f}' {look} "
            "vector-effect='non-scaling-stroke'/>"
        )
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' "
        f"preserveAspectRatio='none' fill='none'>{''.join(paths)}</svg>"
    )
    # st.html drops an inline <svg>.
    return f'<img alt="" style="height: {height}px" src="data:image/svg+xml,{quote(svg)}">'
