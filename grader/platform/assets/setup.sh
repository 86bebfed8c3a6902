#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. It installs what students' programs are built and run with.
set -euo pipefail

read -r -a packages <<<"@PACKAGES@"
((${#packages[@]} > 0)) || exit 0
if command -v apt-get >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
else
    # Fedora and its kin name their packages otherwise; these serve the built-in languages.
    "$(command -v dnf || echo yum)" install -y bubblewrap gcc gcc-c++ java-devel nodejs python3
fi

# Gradescope's default image, Ubuntu 22.04, has Node.js 12, which runs neither the grader's JavaScript nor most students'.
if [[ " ${packages[*]} " == *" nodejs "* ]] && (($(node -p 'parseInt(process.versions.node)') < 18)); then
    command -v curl >/dev/null || apt-get install -y --no-install-recommends ca-certificates curl
    version=v20.18.0
    name=node-$version-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
    curl --fail --silent --show-error --location "https://nodejs.org/dist/$version/$name.tar.gz" |
        tar --extract --gzip --no-same-owner --strip-components=1 --directory /usr "$name/bin/node"
fi
