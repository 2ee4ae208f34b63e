"""This computer's addresses, and the links that are made of them."""

from ipaddress import IPv4Address

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "127.0.0.1"
_Kind, _Flag = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag


def addresses() -> list[str]:
    """Those on private networks, the likeliest to be the home's first, and then its own. Never a public one."""
    found = [
        (
            interface.type() != _Kind.Wifi,
            not address.startswith("192.168."),
            interface.type() != _Kind.Ethernet,
            address,
        )
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & _Flag.IsRunning and not interface.flags() & _Flag.IsLoopBack
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        and IPv4Address(address := entry.ip().toString()).is_private
    ]
    return [*(each[-1] for each in sorted(found)), LOOPBACK]


def link_to(address: str, port: int, secret: str) -> str:
    """A browser keeps what follows the # out of its requests.

    >>> link_to("::1", 80, "key")
    'http://[::1]:80/#key'
    """
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/#{secret}"
