sakkok_server_folder(ON rpc USES lib::http)
