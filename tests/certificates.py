"""A certificate as people make one for a server at home."""

import ssl
import subprocess


def self_signed(folder, names="IP:127.0.0.1"):
    """Its file, and a context to serve it with."""
    certificate, key = folder / "server.pem", folder / "server.key"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=home"
    files = ["-out", certificate, "-keyout", key, "-addext", f"subjectAltName={names}"]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context
