//! A deterministic Kubernetes cluster in virtual time.
