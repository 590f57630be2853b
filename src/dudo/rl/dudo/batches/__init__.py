"""Many games at once, on the compiled rules of `arrays/`.

`batch.py` is the Python side. The other modules are compiled by Numba, and so keep to numbers,
arrays and loops. `seeing.py` mirrors `features.py` and `actions.py`, and a test holds it to them.
"""
