"""The bundled days, laid out like a workspace's `plugins/`."""
