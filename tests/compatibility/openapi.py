"""The ways in which one OpenAPI description breaks a program written against another."""

_UPPER = ("maximum", "maxLength", "maxItems")
_LOWER = ("minimum", "minLength", "minItems")


def breaks(old, new):
    old, new = (_resolved(each["paths"], each) for each in (old, new))
    for path, methods in old.items():
        for method, was in methods.items():
            where, now = f"{method} {path}", new.get(path, {}).get(method)
            if now is None:
                yield f"{where} is gone"
                continue
            yield from _misfits(_inputs(was), _inputs(now), where, is_request=True)
            for status, reply in was["responses"].items():
                for media, content in reply.get("content", {}).items():
                    sent = now["responses"].get(status, {}).get("content", {}).get(media)
                    if sent is None:
                        yield f"{where} no longer answers {status} {media}"
                    else:
                        yield from _misfits(sent["schema"], content["schema"], f"{where} {status}", False)
                if status not in now["responses"]:
                    yield f"{where} no longer answers {status}"


def _resolved(node, root):
    if isinstance(node, list):
        return [_resolved(each, root) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _resolved(root["components"]["schemas"][node["$ref"].rpartition("/")[2]], root)
    return {key: _resolved(value, root) for key, value in node.items()}


def _inputs(operation):
    """The parameters and the body, as one object."""
    parts = {f"{p['in']} {p['name']}": p for p in operation.get("parameters", [])}
    body = operation.get("requestBody", {})
    parts |= {media: {**body, **content} for media, content in body.get("content", {}).items()}
    required = [name for name, part in parts.items() if part.get("required")]
    return {"properties": {name: part["schema"] for name, part in parts.items()}, "required": required}


def _misfits(sent, taken, where, is_request):
    """Why a value that fits `sent` might not fit `taken`. A reply may gain fields and words."""
    if ways := sent.get("anyOf") or sent.get("oneOf"):
        for way in ways:
            yield from _misfits(way, taken, where, is_request)
        return
    if ways := taken.get("anyOf") or taken.get("oneOf"):
        yield from min((list(_misfits(sent, way, where, is_request)) for way in ways), key=len)
        return
    if sent.get("type") != taken.get("type"):
        yield f"{where} changed type"
        return
    if is_request:
        yield from (f"{where} has another {key}" for key in _tightened(sent, taken))
    for name in set(taken.get("required", [])) - set(sent.get("required", [])):
        yield f"{where}.{name} is {'now required' if is_request else 'no longer sure'}"
    given, wanted = sent.get("properties", {}), taken.get("properties", {})
    for name in given if is_request else wanted:
        if name in given and name in wanted:
            yield from _misfits(given[name], wanted[name], f"{where}.{name}", is_request)
        else:
            yield f"{where}.{name} is gone"
    for key in ("items", "additionalProperties"):
        if isinstance(sent.get(key), dict) and isinstance(taken.get(key), dict):
            yield from _misfits(sent[key], taken[key], f"{where}[]", is_request)


def _tightened(old, new):
    def words(schema):
        return set(schema.get("enum", [schema.get("const")]))

    if ("enum" in new or "const" in new) and not words(old) <= words(new):
        yield "list of words"
    yield from (key for key in _UPPER if key in new and new[key] < old.get(key, float("inf")))
    yield from (key for key in _LOWER if key in new and new[key] > old.get(key, float("-inf")))
    if new.get("pattern") not in (None, old.get("pattern")):
        yield "pattern"
    if "default" in old and new.get("default") != old["default"]:
        yield "default"
