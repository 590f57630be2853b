import pytest

from tests.released.frozen import RELEASES

collect_ignore = [release.name for release in RELEASES]


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    """The folder of what a release made, read and answered."""
    return request.param
