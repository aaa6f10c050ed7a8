sakkok_server_folder(ON disputes USES sakkok_crypto sakkok_documents sakkok_unicode lib::curl)
