# Untested: this image has never been built. The build context is the repository's root.
FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.txt /src \
    && rm -r /src \
    && useradd --create-home topos \
    && install -d -o topos /data
USER topos
ENV DATA_DIR=/data
CMD ["topos", "serve", "--host", "0.0.0.0"]
