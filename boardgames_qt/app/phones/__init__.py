"""Playing from phones and other devices. The window keeps the host; `server`, in another process, keeps the network."""
