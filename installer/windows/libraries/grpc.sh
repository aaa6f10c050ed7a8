# shellcheck shell=bash disable=SC2154
# gRPC's own build makes everything twice and includes service meshes (xDS, RLS), which are half of
# its code. This takes its lists of sources and leaves those out, and with them re2 and c-ares.
sources_of() {
  sed -n "/^add_library($1\$/,/^)/s/^  \(.*\.cc\?\)\$/\1/p" CMakeLists.txt
}
unused='xds|/rls|rbac|envoy/|udpa/|opencensus/|/validate/|/expr/|upbdefs-generated|transport/binder|google_c2p'
unused+='|matchers|grpc_authorization_engine'
mapfile -t sources < <({
  for target in gpr grpc grpc++ upb address_sorting; do sources_of "$target"; done | grep -Ev "$unused"
  sources_of grpc | grep 'upb-generated/xds/.*orca'
} | sort -u)

# AcceptEx fails when a client gives up while it waits in the queue, and gRPC would abort the server.
accepting=src/core/lib/iomgr/tcp_server_windows.cc
sed -i -e '/^static grpc_error_handle start_accept_locked/,/^}/{
  s/^  sock = WSASocket(/next_client: &/
  s/^    if (last_error != ERROR_IO_PENDING) {/if (last_error == WSAECONNRESET || last_error == ERROR_NETNAME_DELETED) {\
    closesocket(sock); goto next_client; } &/
}' "$accepting"
(($(grep -c next_client "$accepting") == 2))

printf '#include <%s>\n' grpc/support/port_platform.h algorithm atomic functional map memory set string \
  vector absl/status/statusor.h absl/strings/str_{cat,format,join}.h absl/types/{optional,variant}.h \
  absl/container/{flat_hash_map,inlined_vector}.h absl/synchronization/mutex.h >common.h
CPPFLAGS="-I. -Iinclude -Isrc/core/ext/upb-generated -Isrc/core/ext/upbdefs-generated -Ithird_party/upb
  -Ithird_party/xxhash -Ithird_party/address_sorting/include $CPPFLAGS -D_WIN32_WINNT=0x600
  -DGRPC_ARES=0 -DGRPC_NO_XDS -DGRPC_NO_RLS -DGRPC_NO_BINDER -DSTRSAFE_NO_DEPRECATE"
PRECOMPILED=common.h archive grpc 12 "${sources[@]}"
install_headers include grpc grpcpp
