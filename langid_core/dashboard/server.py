"""What has to be true of the server before its first request, and has no Streamlit option."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit import cli_util, net_util
from streamlit.web.server.server_util import get_url


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    # Before it refuses an unknown origin, Streamlit asks outside hosts for its own addresses.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    # 0 never moves an upload to a temporary file. Streamlit cuts it off at server.maxUploadSize.
    MultiPartParser.spool_max_size = 0
    # Arrow's own allocator keeps memory for each thread that has used it: 300 MB for a class.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if not st.get_option("server.headless"):  # Streamlit does this only for a plain script
        cli_util.open_browser(get_url(st.get_option("browser.serverAddress")))
    yield
