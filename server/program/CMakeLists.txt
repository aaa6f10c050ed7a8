sakkok_server_folder(ON audit fair_play lobby mail web USES sakkok_invitation sakkok_unicode)
