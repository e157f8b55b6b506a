"""Array types. Every dtype is named, since NumPy's default integer has 32 bits in the browser."""

from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int32]
Longs: TypeAlias = NDArray[np.int64]
Words: TypeAlias = NDArray[np.uint64]
Indices: TypeAlias = NDArray[np.integer]

Scalar = TypeVar("Scalar", bound=np.generic)
