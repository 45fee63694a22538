"""A button that copies a secret without putting it on the screen or into the page."""

import streamlit as st

# navigator.clipboard needs HTTPS, which a classroom's server seldom has.
_SCRIPT = """
export default function ({ data, parentElement }) {
  const button = parentElement.querySelector("button");
  button.textContent = data.label;
  button.onclick = () => {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", data.secret);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    button.textContent = isCopied ? "Copied" : "This browser would not copy it";
  };
}
"""
_component = st.components.v2.component(
    "langid_copy",
    html='<div class="answers"><button></button></div>',
    js=_SCRIPT,
    isolate_styles=False,
)


def offer(label: str, secret: str) -> None:
    _component(key=f"copy.{label}", data={"label": label, "secret": secret})
