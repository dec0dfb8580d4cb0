"""The local app: routes and storage, over the functions and pages of the other folders."""
