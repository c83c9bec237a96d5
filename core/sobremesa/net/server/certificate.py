"""The lasting, self-signed certificate that a link's pin stands for."""

import ssl
from datetime import UTC, datetime
from pathlib import Path

from sobremesa.core.errors import SobremesaError
from sobremesa.core.saves.writing import write_atomically
from sobremesa.net.links import pin_of

_BEGINNING = "-----BEGIN CERTIFICATE-----"


def load_certificate(path: Path) -> tuple[ssl.SSLContext, str]:
    """A server's TLS settings, and their pin. The file is made if it is not there."""
    if not path.exists():
        write_atomically(path, _new_key_and_certificate(), 0o600)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    try:
        context.load_cert_chain(path)
        certificate = _BEGINNING + path.read_text("ascii").partition(_BEGINNING)[2].strip(" ")
        return context, pin_of(ssl.PEM_cert_to_DER_cert(certificate))
    except (ssl.SSLError, ValueError):
        raise SobremesaError(f"{path} is damaged: restore it, or delete it and send new links") from None


def _new_key_and_certificate() -> bytes:
    from cryptography import x509  # large, and needed only once
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Sobremesa")])
    always = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *always)
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + builder.sign(key, hashes.SHA256()).public_bytes(pem)
