apiVersion: v2
name: throng
description: An authoritative server for online RPGs, on your own PostgreSQL and Redis or Valkey
type: application
version: 0.1.0
# For the sleep before a pod is stopped.
kubeVersion: ">=1.30.0-0"
