# shellcheck shell=bash disable=SC2154
# Only for mail, and with the TLS of Windows, which knows the system's certificates.
# HTTP stays in, because SMTP uses a function of its file.
install_headers include curl
for feature in ALTSVC DICT DOH FILE FTP GOPHER HSTS IMAP LDAP LDAPS MQTT POP3 PROXY RTSP SMB TELNET TFTP; do
  CPPFLAGS+=" -DCURL_DISABLE_$feature"
done
CPPFLAGS+=" -Ilib -DBUILDING_LIBCURL -DCURL_STATICLIB -DUSE_SCHANNEL -DUSE_WINDOWS_SSPI -DUSE_IPV6"
archive curl 1 lib/*.c lib/vauth/*.c lib/vtls/*.c lib/vquic/*.c
