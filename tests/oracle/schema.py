#!/usr/bin/env python3
"""Print the table in crates/api/src/schema/types.txt. Run it against the oracle cluster.

OpenAPI says which fields are required and what an enumeration holds. It is silent on Go's type names, pointers and
`omitempty`, so those come from the type records that Go leaves in the kubectl binary for reflection.
"""

import json
import re
import shutil
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

KINDS = {
    "core/v1": "ConfigMap Endpoints Event Namespace Node PersistentVolume PersistentVolumeClaim Pod ResourceQuota "
    "Secret Service ServiceAccount",
    "apps/v1": "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet",
    "autoscaling/v1": "HorizontalPodAutoscaler Scale",
    "autoscaling/v2": "HorizontalPodAutoscaler",
    "batch/v1": "CronJob Job",
    "discovery/v1": "EndpointSlice",
    "policy/v1": "PodDisruptionBudget",
    "storage/v1": "StorageClass",
}
# These decode themselves, so their Go fields say nothing about their JSON.
OPAQUE = {"Quantity", "IntOrString", "Time", "MicroTime", "FieldsV1", "RawExtension"}
SCALARS = {1: "bool", 5: "int32", 6: "int64", 8: "uint8", 24: "string"}
MAP, POINTER, SLICE, STRUCT = 21, 22, 23, 25

Schema = dict[str, Any]


class Binary:
    """The type records of a position-independent, 64-bit Go executable. A type is its address."""

    def __init__(self, path: Path) -> None:
        self.data = path.read_bytes()
        (table,) = struct.unpack_from("<Q", self.data, 0x28)
        count, names = struct.unpack_from("<HH", self.data, 0x3C)
        headers = [struct.unpack_from("<I12xQQQ", self.data, table + 64 * at) for at in range(count)]
        strings = headers[names][2]
        self.sections = {self.data[strings + at : strings + at + 32].split(b"\0")[0]: rest for at, *rest in headers}
        self.base, offset, _ = self.sections[b".data.rel.ro"]
        self.shift = offset - self.base

    def number(self, address: int, size: int = 8) -> int:
        return int.from_bytes(self.read(address, size), "little")

    def read(self, address: int, size: int) -> bytes:
        return self.data[address + self.shift : address + self.shift + size]

    def text(self, address: int) -> tuple[str, int]:
        """A string that follows its length, and the address after it."""
        low, high = self.read(address, 2)
        length, start = (low, address + 1) if low < 0x80 else (low - 0x80 + (high << 7), address + 2)
        return self.read(start, length).decode(), start + length

    def kind(self, type_: int) -> int:
        return self.number(type_ + 23, 1) & 0x1F

    def element(self, type_: int) -> int:
        return self.number(type_ + (56 if self.kind(type_) == MAP else 48))

    def name(self, type_: int) -> str | None:
        """`v1.Pod`, or nothing for a type such as a list, which has no name of its own."""
        named = self.number(type_ + 20, 1) & 4
        return self.text(self.base + self.number(type_ + 40, 4) + 1)[0].lstrip("*") if named else None

    def package(self, type_: int) -> str:
        return self.text(self.base + self.number(type_ + 80, 4) + 1)[0]

    def fields(self, type_: int) -> Iterator[tuple[dict[str, str], int]]:
        """The tags and the type of each field of a struct, with embedded structs spread out."""
        for at in range(self.number(type_ + 64)):
            field = self.number(type_ + 56) + 24 * at
            tag = self.text(self.text(self.number(field) + 1)[1])[0]
            tags = dict(re.findall(r'(\w+):"([^"]*)"', tag))
            if tags["json"].split(",")[0]:
                yield tags, self.number(field + 8)
            else:
                yield from self.fields(self.number(field + 8))

    def structs(self) -> dict[str, int]:
        _, offset, size = self.sections[b".data.rel.ro.typelink"]
        linked = (self.base + at for (at,) in struct.iter_unpack("<i", self.data[offset : offset + size]))
        targets = (self.element(type_) for type_ in linked if self.kind(type_) == POINTER)
        named = ((type_, self.name(type_)) for type_ in targets if self.kind(type_) == STRUCT)
        return {f"{self.package(type_)}.{name.split('.')[-1]}": type_ for type_, name in named if name}


class Table:
    def __init__(self, binary: Binary, schemas: dict[str, Schema]) -> None:
        self.binary = binary
        self.schemas = schemas
        self.rows: dict[str, list[str]] = {}

    def spell(self, type_: int, schema: Schema) -> str:
        """A type as Go writes it, after adding the named types in it to the table."""
        name = self.binary.name(type_)
        if name is None or name in SCALARS.values():
            return self.spell_structure(type_, schema)
        if name.split(".")[1] in OPAQUE:
            return name
        if self.binary.kind(type_) == STRUCT:
            return self.add_struct(type_, name.split(".")[1])
        row = " ".join([name, self.spell_structure(type_, schema), *schema.get("enum", [])])
        if self.rows.setdefault(name, [row]) != [row]:
            raise ValueError(f"{name} names two different types")
        return name

    def spell_structure(self, type_: int, schema: Schema) -> str:
        kind = self.binary.kind(type_)
        if kind in SCALARS:
            return SCALARS[kind]
        held = schema.get("items") or schema.get("additionalProperties") or schema
        inner = self.spell(self.binary.element(type_), held)
        return {POINTER: "*", SLICE: "[]", MAP: "map[string]"}[kind] + inner

    def add_struct(self, type_: int, bare: str) -> str:
        package = self.binary.package(type_).split("/")
        name = f"{'/'.join(package[-2:])}.{bare}"
        if name not in self.rows:
            self.rows[name] = [name]
            schema = self.schemas[".".join(["io.k8s", *package[1:], bare])]
            self.rows[name] += [self.field_row(tags, field, schema) for tags, field in self.binary.fields(type_)]
        return name

    def field_row(self, tags: dict[str, str], type_: int, owner: Schema) -> str:
        name, *options = tags["json"].split(",")
        schema = owner["properties"][name]
        marks = ["omitzero"] if "omitzero" in options else [] if "omitempty" in options else ["always"]
        marks += ["required"] if name in owner.get("required", []) else []
        marks += tags["patchStrategy"].split(",") if "patchStrategy" in tags else []
        marks += [f"key={tags['patchMergeKey']}"] if "patchMergeKey" in tags else []
        return " ".join(["", name, self.spell(type_, schema), *marks])


def fetch(path: str) -> Schema:
    document: Schema = json.loads(subprocess.check_output(["kubectl", "get", "--raw", path]))
    return document


def main() -> None:
    schemas: dict[str, Schema] = {}
    for path in fetch("/openapi/v3")["paths"]:
        if re.search(r"/v\d+$", path):
            schemas |= fetch(f"/openapi/v3/{path}")["components"]["schemas"]
    binary = Binary(Path(shutil.which("kubectl") or "kubectl"))
    structs = binary.structs()
    table = Table(binary, schemas)
    for package, kinds in KINDS.items():
        for kind in kinds.split():
            table.add_struct(structs[f"k8s.io/api/{package}.{kind}"], kind)
    print("\n\n".join("\n".join(table.rows[name]) for name in sorted(table.rows)))


if __name__ == "__main__":
    main()
