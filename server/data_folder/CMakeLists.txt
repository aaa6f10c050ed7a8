sakkok_server_folder(ON rpc USES sakkok_crypto lib::minizip)
