"""What Windows does differently, acted out with stand-ins, since CI has no Windows."""

import asyncio
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

import ifaddr
import pytest

from harness.devices import Device
from harness.servers import Server
from monte_rolla.server.addresses import home_addresses
from monte_rolla.server.windows_event_loop import keep_accepting


def test_the_systems_idea_of_file_types_does_not_count(home):
    spoil = (
        "import mimetypes; [mimetypes.add_type('text/plain', s) for s in ('.js', '.css', '.svg', '.html')]"
    )
    command = [sys.executable, "-c", f"{spoil}; from monte_rolla.cli import main; main()"]
    with Server(home, command=command) as server, Device(server.url) as device:
        paths = ("/", "/static/main.js", "/static/ui/base.css", "/art/frog.svg")
        types = [device.get(path).headers["content-type"].partition(";")[0] for path in paths]
    assert types == ["text/html", "text/javascript", "text/css", "image/svg+xml"]


class AbortingProactor:
    """Its first client gives up while connecting. Nothing else ever happens."""

    accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.accepts += 1
        future = self.loop.create_future()
        if self.accepts == 1:
            error = OSError("The specified network name is no longer available")
            error.winerror = 64
            future.set_exception(error)
        return future

    def select(self, timeout=None):
        return []

    def close(self):
        pass


@pytest.mark.parametrize("is_mended", [False, True])
def test_the_listener_outlives_a_client_that_gives_up(is_mended):
    async def is_listening(listener):
        await asyncio.get_running_loop().create_server(asyncio.Protocol, sock=listener)
        await asyncio.sleep(0.01)
        return listener.fileno() != -1

    proactor = AbortingProactor()
    if is_mended:
        keep_accepting(proactor)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(proactor)) as runner,
    ):
        assert (runner.run(is_listening(listener)), proactor.accepts) == (is_mended, 1 + is_mended)


@pytest.mark.parametrize(
    ("description", "name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.16.5"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "Local Area Connection* 2", "192.168.137.9"),
        ("bridge100", "bridge100", "192.168.64.1"),
        ("tailscale0", "tailscale0", "100.64.0.7"),
    ],
)
@pytest.mark.parametrize("real", [("Intel(R) Wi-Fi 6 AX201", "Wi-Fi"), ("en0", "en0")])
@pytest.mark.parametrize("home_address", ["192.168.99.20", "10.0.0.20"])
def test_the_home_network_comes_before_virtual_ones(
    monkeypatch, description, name, address, real, home_address
):
    adapters = [
        ifaddr.Adapter("{1}", description, [ifaddr.IP(address, 24, name)]),
        ifaddr.Adapter("{2}", real[0], [ifaddr.IP(home_address, 24, real[1])]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert home_addresses() == [home_address, address]
