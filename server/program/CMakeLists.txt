sakkok_server_folder(ON audit club disputes USES sakkok_invitation sakkok_unicode)
