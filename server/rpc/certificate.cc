#include "server/rpc/certificate.h"

#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <memory>

#include "base/crypto/crypto.h"
#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"

namespace sakkok::server {
namespace {

using OwnedKey = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using OwnedCertificate = std::unique_ptr<X509, decltype(&X509_free)>;
using OwnedBuffer = std::unique_ptr<BIO, decltype(&BIO_free)>;

template <typename Write>
std::string written_pem(Write write) {
  const OwnedBuffer buffer(BIO_new(BIO_s_mem()), BIO_free);
  if (write(buffer.get()) != 1)
    throw Error(Cause::Internal, "OpenSSL could not write a certificate.");
  char* text = nullptr;
  const auto size = static_cast<std::size_t>(BIO_get_mem_data(buffer.get(), &text));
  return {text, size};
}

bool key_fits(const Certificate& pems) {
  const auto reading = [](const std::string& pem) {
    return OwnedBuffer(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  };
  // Without this OpenSSL would ask at the terminal for a key's passphrase.
  const auto no_passphrase = [](char*, int, int, void*) { return 0; };
  const OwnedCertificate certificate(
      PEM_read_bio_X509(reading(pems.chain_pem).get(), nullptr, no_passphrase, nullptr), X509_free);
  const OwnedKey key(
      PEM_read_bio_PrivateKey(reading(pems.key_pem).get(), nullptr, no_passphrase, nullptr),
      EVP_PKEY_free);
  // TLS also refuses a pair that is too weak, or of a kind that it does not know.
  const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> tls(SSL_CTX_new(TLS_server_method()),
                                                              SSL_CTX_free);
  return certificate && key &&
         SSL_CTX_use_cert_and_key(tls.get(), certificate.get(), key.get(), nullptr, 1) == 1;
}

}  // namespace

// Clients trust it by its fingerprint. It never expires, as a new one would break every pin, and it
// is valid on a PC whose date is wrong.
Certificate make_certificate() {
  const OwnedKey key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const OwnedCertificate owned(X509_new(), X509_free);
  X509* certificate = owned.get();
  X509_set_version(certificate, X509_VERSION_3);
  ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate),
                          1 + std::uint64_t{random_below(1U << 31U)});
  ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "19700102000000Z");
  ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z");
  X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>("sakkok"), -1, -1, 0);
  X509_set_issuer_name(certificate, X509_get_subject_name(certificate));
  X509_set_pubkey(certificate, key.get());
  // For gRPC programs that check a name instead of the fingerprint.
  X509_EXTENSION* names = X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name,
                                              "DNS:sakkok,DNS:localhost,IP:127.0.0.1,IP:::1");
  X509_add_ext(certificate, names, -1);
  X509_EXTENSION_free(names);
  X509_sign(certificate, key.get(), EVP_sha256());
  return {written_pem([&](BIO* out) { return PEM_write_bio_X509(out, certificate); }),
          written_pem([&](BIO* out) {
            return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
          })};
}

Certificate load_certificate(const std::filesystem::path& folder) {
  const std::filesystem::path chain = folder / kCertificateFile;
  const std::filesystem::path key = folder / kKeyFile;
  Certificate certificate{read_file(chain), read_file(key)};
  if (!key_fits(certificate)) {
    throw Error(
        Cause::BadInput,
        tr("{0} and {1} must be a certificate and its key, in PEM form and without a passphrase.",
           path_to_utf8(chain), path_to_utf8(key)));
  }
  return certificate;
}

void save_certificate(const std::filesystem::path& folder, const Certificate& certificate) {
  write_file(folder / kKeyFile, certificate.key_pem, Readers::OwnerOnly);
  write_file(folder / kCertificateFile, certificate.chain_pem);
}

Certificate load_or_make_certificate(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder / kCertificateFile)) {
    if (std::filesystem::exists(folder / kKeyFile))
      move_path(folder / kKeyFile, folder / "key.unused.pem");
    save_certificate(folder, make_certificate());
  }
  return load_certificate(folder);
}

}  // namespace sakkok::server
