"""Where a friend's phone can reach this server, found from the adapters and contacting nothing."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

EVERY_ADDRESS = ("0.0.0.0", "::")

# Linux and macOS give short names; Windows gives the driver's description.
_HOTSPOT = re.compile(r"^bridge1\d\d$|^ap\d|wi-fi direct", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|podman|tun|tap|utun|wg|ppp|ipsec|zt)"
    r"|virtual|vpn|hyper-v|vethernet|vmware|wsl|tunnel|tailscale|zerotier|wireguard|wintun|hamachi"
    r"|nordlynx|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)
_ETHERNET = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def adapters() -> Iterable[tuple[str, str]]:
    """Each IPv4 address of this machine, after the name of its adapter."""
    for adapter in ifaddr.get_adapters():
        yield from ((adapter.nice_name, own.ip) for own in adapter.ips if isinstance(own.ip, str))


def lan_addresses(found: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses that a phone might reach, the likeliest first."""
    parsed = [(name, IPv4Address(address)) for name, address in found]
    usable = [(name, own) for name, own in parsed if not own.is_loopback and not own.is_link_local]
    usable.sort(key=lambda pair: (_kind_rank(pair[0]), _network_rank(pair[1])))
    return list(dict.fromkeys(str(own) for _, own in usable))


def _kind_rank(name: str) -> int:
    if _HOTSPOT.search(name):
        return 2
    if _VIRTUAL.search(name):
        return 4
    return 0 if _WIFI.search(name) else 1 if _ETHERNET.search(name) else 3


def _network_rank(address: IPv4Address) -> int:
    within = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in network)
    return next(within, len(_HOME_NETWORKS))


@dataclass
class Reach:
    """Where a server listens, and what that means for its guests."""

    host: str
    port: int
    public_url: str | None = None
    adapters: Callable[[], Iterable[tuple[str, str]]] = adapters
    proxies: tuple[str, ...] = ()
    """The addresses and networks whose `X-Forwarded-For` is believed."""
    has_had_a_guest: bool = False

    @property
    def on_loopback(self) -> bool:
        return ip_address(self.host).is_loopback

    def for_guests(self) -> list[str]:
        """The URLs to invite with, the best first. Asked anew each time, as laptops move."""
        if self.public_url:
            return [self.public_url]
        if self.host in EVERY_ADDRESS:
            return [self._url(address) for address in lan_addresses(self.adapters())]
        return [] if self.on_loopback else [self._url(self.host)]

    def note_visit(self, visitor: str, visited: str) -> None:
        """A browser on this machine connects from the very address that it connects to."""
        self.has_had_a_guest |= visitor != visited

    def for_this_machine(self) -> str:
        return self._url("127.0.0.1" if self.host in EVERY_ADDRESS else self.host)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
