sakkok_library(
    sakkok_net DEPENDS sakkok_api sakkok_invitation Threads::Threads USES sakkok_system lib::grpc lib::openssl)
