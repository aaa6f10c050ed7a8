"""A gRPC client that knows the API from a descriptor set alone.

With a release's set it sends that release's bytes, and sees only the fields that it knew.
"""

import secrets
from collections.abc import Iterator
from typing import Any, TypeAlias

# Debian 12 has no type stubs for these.
import grpc  # type: ignore[import]
from google.protobuf import (  # type: ignore[import]
    descriptor_pb2,
    descriptor_pool,
    json_format,
    message_factory,
)

Json: TypeAlias = Any
PATIENCE_SECONDS = 120


class Api:
    def __init__(self, descriptor_set: bytes) -> None:
        self.files = descriptor_pb2.FileDescriptorSet.FromString(descriptor_set).file
        self.pool = descriptor_pool.DescriptorPool()
        for file in self.files:
            self.pool.Add(file)
        self._factory = message_factory.MessageFactory(self.pool)
        self.methods = {
            method.name: method
            for file in self.files
            for service in self.pool.FindFileByName(file.name).services_by_name.values()
            for method in service.methods
        }

    def message_class(self, descriptor: Any) -> Any:
        return self._factory.GetPrototype(descriptor)


def plain(message: Any) -> Json:
    """Protobuf's JSON with every default value, so that a zero is compared too."""
    return json_format.MessageToDict(
        message, including_default_value_fields=True, preserving_proto_field_name=True
    )


class Connection:
    def __init__(self, api: Api, address: str, certificate: bytes) -> None:
        self.api = api
        self.called: set[str] = set()
        self.channel = grpc.secure_channel(
            address,
            grpc.ssl_channel_credentials(certificate),
            [("grpc.ssl_target_name_override", "sakkok"), ("grpc.enable_http_proxy", 0)],
        )

    def start(self, name: str, token: str, fields: Json) -> Any:
        """The call's stream of answers. A call that does not stream has one."""
        self.called.add(name)
        method = self.api.methods[name]
        request = json_format.ParseDict(fields, self.api.message_class(method.input_type)())
        if "request_id" in method.input_type.fields_by_name:
            request.request_id = secrets.token_hex(16)
        call = self.channel.unary_stream(
            f"/{method.containing_service.full_name}/{name}",
            response_deserializer=self.api.message_class(method.output_type).FromString,
        )
        metadata = [("authorization", f"Bearer {token}")] if token else []
        return call(request.SerializeToString(), metadata=metadata, timeout=PATIENCE_SECONDS)

    def answers(self, name: str, token: str, fields: Json) -> Iterator[Json]:
        stream = self.start(name, token, fields)
        try:
            yield from map(plain, stream)
        except grpc.RpcError as refusal:
            raise AssertionError(f"{name} was refused: {refusal.details()}") from None
        finally:
            stream.cancel()

    def call(self, name: str, /, token: str = "", **fields: Json) -> Json:
        (answer,) = self.answers(name, token, fields)
        return answer


class Member:
    def __init__(self, connection: Connection, session: Json) -> None:
        self.connection = connection
        self.token: str = session["token"]
        self.id: str = session["account"]["account_id"]
        self.login: str = session["account"]["login"]

    def call(self, name: str, /, **fields: Json) -> Json:
        return self.connection.call(name, self.token, **fields)

    def watch(self, name: str, /, **fields: Json) -> Iterator[Json]:
        return self.connection.answers(name, self.token, fields)
