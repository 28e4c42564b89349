FROM python:3.12-slim
WORKDIR /source
COPY pyproject.toml README.md LICENSE requirements/test.txt ./
COPY src src
# The tests' pins choose the versions, and install nothing.
RUN pip install --no-cache-dir --constraint test.txt '.[postgres]' \
    && useradd --system celebrities \
    && install -d -o celebrities /data
USER celebrities
ENV CELEBRITIES_DATA=/data CELEBRITIES_BROWSER=0
VOLUME /data
EXPOSE 4040
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:4040/healthz')"]
ENTRYPOINT ["celebrities"]
