"""LangID Lab. Start it with: streamlit run app.py"""

import streamlit as st

from langid_core.dashboard import navigation, server

if __name__ == "__main__":  # Streamlit runs this file for every visit and every click
    navigation.menu().run()
else:  # and imports it once, to start the server
    app = st.App(__file__, lifespan=server.lifespan)
