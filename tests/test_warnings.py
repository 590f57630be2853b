import subprocess
import sys
import warnings

import pytest

KINDS = [DeprecationWarning, PendingDeprecationWarning, FutureWarning, UserWarning]


@pytest.mark.parametrize("kind", KINDS)
def test_a_deprecation_is_an_error_here_and_in_a_child(kind):
    with pytest.raises(kind):
        warnings.warn("old", kind, stacklevel=1)
    program = f"import warnings; warnings.warn('old', {kind.__name__})"
    child = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (child.returncode, child.stderr.splitlines()[-1]) == (1, f"{kind.__name__}: old")
