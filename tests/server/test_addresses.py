import pytest

from dudo.server.runtime.addresses import Reach, lan_addresses


@pytest.mark.parametrize(
    "adapters",
    [
        [("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlp2s0", "192.168.1.5")],
        [("utun3", "100.64.0.2"), ("bridge100", "192.168.64.1"), ("en0", "192.168.1.5")],
        [
            ("Hyper-V Virtual Ethernet Adapter", "172.28.0.1"),
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.5"),
        ],
        [("br-5f2c", "192.168.0.1"), ("wg0", "10.0.0.1"), ("eth0", "192.168.1.5")],
    ],
)
def test_wifi_and_ethernet_come_before_vpns_and_containers(adapters):
    found = lan_addresses([("lo", "127.0.0.1"), ("eth9", "169.254.3.3"), *adapters])
    assert found[0] == "192.168.1.5"
    assert len(found) == 3


def test_guests_are_given_only_addresses_that_they_can_reach():
    def adapters():
        return [("wlan0", "192.168.1.5")]

    assert Reach("127.0.0.1", 80, None, adapters).for_guests() == []
    assert Reach("0.0.0.0", 8000, None, adapters).for_guests() == ["http://192.168.1.5:8000"]
    assert Reach("127.0.0.1", 80, "https://a.example").for_guests() == ["https://a.example"]
