sakkok_server_folder(ON rpc DEPENDS sakkok_search USES sakkok_crypto sakkok_unicode)
